FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY core core
RUN python -m venv /opt/mathtutor \
    && /opt/mathtutor/bin/pip install --no-cache-dir -c constraints.txt ".[all]"

FROM python:3.11-slim-bookworm
RUN useradd --create-home --uid 10001 tutor \
    && install -d -o tutor -g tutor -m 700 /data
COPY --from=build /opt/mathtutor /opt/mathtutor
ENV PATH=/opt/mathtutor/bin:$PATH \
    MATHTUTOR_DATA_DIR=/data \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/tutor
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as u; port = os.environ.get('MATHTUTOR_MONITOR_PORT') or '9464'; port == '0' or u.build_opener(u.ProxyHandler({})).open(f'http://127.0.0.1:{port}/health', timeout=5)"]
ENTRYPOINT ["mathtutor"]
CMD ["run"]
