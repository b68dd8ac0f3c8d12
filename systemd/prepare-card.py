#!/usr/bin/env python3
"""Prepares a Raspberry Pi's card to install or update Buzzword at its next boot. See README.md."""

from first_boot.prepare import main

if __name__ == "__main__":
    main()
