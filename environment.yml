# VIMA Studio with detectron2, which PyPI lacks, for `--masks maskrcnn`. In this folder:
#   micromamba create -y -f environment.yml && micromamba run -n vima-studio vima-studio serve
# It takes a C++ compiler: PyBullet has no wheel for this Python, and the build on conda-forge aborts beside PyTorch.
name: vima-studio
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - detectron2=0.6=cpu*
  - pytorch=2.10=cpu*
  - pip
  - pip:
      - -e .
