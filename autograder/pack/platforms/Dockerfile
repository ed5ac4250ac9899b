# The grading image: Debian, with Loopbook's pinned toolchain in /opt/loopbook.
FROM debian:12-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates curl make \
 && rm -rf /var/lib/apt/lists/*
COPY install.sh toolchain.txt /tmp/setup/
RUN XDG_CACHE_HOME=/opt sh /tmp/setup/install.sh /tmp/setup/toolchain.txt \
      /tmp/setup/toolchain \
 && rm -rf /tmp/setup
