# With detectron2, for `--masks maskrcnn`:  docker build --target maskrcnn -t vima-studio:maskrcnn .
FROM mambaorg/micromamba:2 AS maskrcnn
USER root
RUN apt-get update && apt-get install --yes --no-install-recommends g++ && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home --uid 1000 vima && install -d -o vima /data
COPY . /src
RUN micromamba create -y -p /opt/vima -f /src/environment.yml && micromamba clean -y --all
ENV PATH=/opt/vima/bin:$PATH HOME=/home/vima VIMA_STUDIO_HOME=/data
USER vima
WORKDIR /home/vima
RUN /src/deploy/warm.sh /src --masks maskrcnn
VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD ["python", "/src/deploy/healthy.py"]
ENTRYPOINT []
CMD ["vima-studio", "serve", "--host", "0.0.0.0"]

# The default:  docker build -t vima-studio .
FROM python:3.11-slim AS studio
# For captions in rarer scripts, and with emoji.
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-core fonts-noto-color-emoji && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home --uid 1000 vima && install -d -o vima /data
COPY . /src
# On ARM, as under Apple silicon, PyBullet has no wheel and is compiled.
RUN compiler=$([ "$(uname -m)" = x86_64 ] || echo g++) \
 && apt-get update && apt-get install --yes --no-install-recommends $compiler \
 && TORCH_INDEX=https://download.pytorch.org/whl/cpu /src/deploy/install.sh /src \
 && apt-get purge --yes --auto-remove $compiler && rm -rf /var/lib/apt/lists/*
ENV VIMA_STUDIO_HOME=/data
USER vima
WORKDIR /home/vima
RUN /src/deploy/warm.sh /src
VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD ["python", "/src/deploy/healthy.py"]
CMD ["vima-studio", "serve", "--host", "0.0.0.0"]
