#!/usr/bin/env python3
"""Classroom 50's entry point. It runs in the student's checkout."""

import os
import subprocess
import sys
import tempfile

here = os.path.dirname(os.path.abspath(__file__))
with tempfile.TemporaryDirectory() as folder:
    archive = os.path.join(here, "loopbook.tar.gz")
    subprocess.run(["tar", "-xzf", archive, "-C", folder], check=True)
    script = os.path.join(folder, "loopbook/autograder/pack/run.sh")
    sys.exit(subprocess.call(["sh", script, "classroom50", ".", "result.json"]))
