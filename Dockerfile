FROM python:3.11-slim

RUN useradd --create-home vima && install -d -o vima /data
COPY requirements.txt /src/
# PyTorch's own index has the CPU build, which is several gigabytes smaller than the default one.
RUN pip install --no-cache-dir --index-url https://download.pytorch.org/whl/cpu "$(grep '^torch==' /src/requirements.txt)"
COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.txt /src

USER vima
WORKDIR /home/vima
ENV VIMA_STUDIO_HOME=/data
# A run downloads its policy's T5 and compiles the renderer, so that the container starts quickly and needs no network.
RUN for policy in studio bench; do \
      VIMA_STUDIO_HOME=/tmp/first-run vima-studio run /src/prompts/star-into-bowl.yaml --policy $policy || exit; \
    done && rm -r /tmp/first-run

VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:7860/healthz')"]
CMD ["vima-studio", "serve", "--host", "0.0.0.0"]
