# Not yet built with a Docker engine.
FROM python:3.11-slim AS build
RUN python -m venv /opt/voicelens
WORKDIR /source
COPY requirements.txt .
RUN /opt/voicelens/bin/pip install --no-cache-dir --no-deps --requirement requirements.txt
COPY . .
RUN /opt/voicelens/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 1000 --create-home voicelens && install -d -o voicelens -m 700 /data /models
COPY --from=build /opt/voicelens /opt/voicelens
ENV PATH=/opt/voicelens/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    VOICELENS_DATA=/data \
    VOICELENS_MODELS=/models \
    HF_HOME=/models/downloads
USER voicelens
WORKDIR /data
VOLUME /data /models
EXPOSE 8000
# The first start downloads the speech model before it listens.
HEALTHCHECK --interval=15s --start-period=15m \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/health/ready')"]
ENTRYPOINT ["voicelens"]
CMD ["serve", "--host", "0.0.0.0"]
