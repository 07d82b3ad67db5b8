"""`pragt` under a hard limit on open files, which it cannot raise."""

import resource

from pragt.cli import main

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
    main()
