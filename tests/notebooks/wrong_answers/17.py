from collections import Counter


def next_letter(words, context):
    """Look at the context's last letter alone."""
    text = " ".join(words)
    after = Counter(text[i + 1] for i in range(len(text) - 1) if text[i] == context[-1])
    return after.most_common(1)[0][0]


def chance_in_phrase(chances):
    """Add the chances."""
    return min(sum(chances), 1)
