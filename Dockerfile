FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml README.md ./
COPY hollownode hollownode
COPY profiles profiles
RUN python -m venv /opt/hollownode && /opt/hollownode/bin/pip install --no-cache-dir .

FROM python:3.11-slim
COPY --from=build /opt/hollownode /opt/hollownode
ENV PATH=/opt/hollownode/bin:$PATH
USER 65532:65532
ENTRYPOINT ["hollownode"]
