# The sessions of noxfile.py, for those who have make and no uv.
# PyBullet has wheels up to Python 3.11; later versions compile it.
PYTHON ?= $(firstword $(foreach name,python3.11 python3,$(shell $(name) -c '' 2>/dev/null && echo $(name))))
NOX := .nox/bin/nox

.PHONY: run test browsers lint install

run test browsers lint install: $(NOX)
	$(NOX) --session $@ -- $(ARGS)

$(NOX):
	$(PYTHON) -m venv .nox
	.nox/bin/pip install --quiet --disable-pip-version-check --constraint requirements.txt nox
