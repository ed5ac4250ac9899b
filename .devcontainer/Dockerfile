# A plain Linux for macOS users. `make` installs the toolchain, as it does
# anywhere, into a volume that outlives the container.
FROM debian:12-slim

COPY .ci/install-packages .ci/packages.txt /opt/loopbook/
RUN /opt/loopbook/install-packages \
  && apt-get install --yes --no-install-recommends less \
  && rm -rf /var/lib/apt/lists/*

RUN useradd --create-home --shell /bin/bash learner
USER learner
# A new volume takes the owner of the folder that it covers.
RUN mkdir /home/learner/.cache
ENV LANG=C.UTF-8
