# conda env create -f environment.yml && conda activate wordgames
name: wordgames
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget=0.11.0
  - filelock=4.2.0
  - furo=2024.8.6
  - ipykernel=7.4.0
  - ipywidgets=8.1.9
  - jupyterlab=4.6.4
  - loky=3.5.6
  - matplotlib-base=3.11.2 # the -base packages keep Qt out
  - myst-nb=1.4.0
  - nbclient=0.11.0
  - nbformat=5.11.1
  - nbval=0.11.0
  - nltk=3.10.3
  - numba=0.68.0
  - numpy=2.5.4
  - openpyxl=3.1.5
  - pandas=3.0.6
  - pip
  - platformdirs=4
  - pooch=1.9.0
  - psutil=7.2.2
  - pytest=9.1.1
  - pytest-xdist
  - scipy=1.18.1
  - seaborn-base=0.13.2
  - sphinx=8.2.3
  - sphinx-design
  - tqdm=4.70.1
  - pip:
      - --editable . # and chardet, pyjson5 and spylls, which conda-forge lacks or has too old
