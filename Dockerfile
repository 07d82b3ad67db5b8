# docs/deploying.md says how to run it. This image has not been built or tried.
FROM python:3.13-slim

WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres,cluster]" \
    && useradd --system pragt \
    && install --directory --owner pragt --mode 700 /data

USER pragt
WORKDIR /data
# The search is compiled for the processor that runs it, so that waits for the first start.
ENV PRAGT_DATA=/data PRAGT_CACHE=/data/cache PYTHONUTF8=1
VOLUME /data
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8765/healthz', timeout=5)"]
ENTRYPOINT ["pragt", "serve", "--host", "0.0.0.0", "--log-level", "info"]
