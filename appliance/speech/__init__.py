"""Hearing and speaking, each in a child process. They need the `speech` extra."""

import os

# The voice's runtime reports to Microsoft unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# And the models' downloader would describe this machine to Hugging Face.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
