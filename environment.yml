# VIMA Studio with detectron2, which PyPI lacks, for `--masks maskrcnn`. In this folder:
#   micromamba create -y -f environment.yml && micromamba run -n vima-studio vima-studio serve
name: vima-studio
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - detectron2=0.6=cpu*
  - pytorch=2.10=cpu*
  - pybullet=3.25
  - pip
  - pip:
      - ./deploy/conda-pybullet
      - -e .
