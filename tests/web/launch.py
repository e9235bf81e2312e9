"""`ricochet`, except that sharing listens on loopback too, and shows a made-up address."""

import signal
import sys

from assistant.cli.main import main
from assistant.web.serving import addresses

SHOWN = "192.168.1.20"

if __name__ == "__main__":
    addresses.EVERY_ADDRESS = addresses.LOOPBACK
    addresses.room_addresses = lambda: [SHOWN]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    sys.exit(main())
