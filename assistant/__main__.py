"""`python -m assistant` is the same as `ricochet`."""

import sys

from assistant.cli.main import main

sys.exit(main())
