"""JupyterHub gives each learner the app: `jupyterhub -f deploy/jupyterhub_config.py`. See docs/serve.md.

TWOPORTS_PASSWORD is the password that the group shares. TWOPORTS_HUB_URL is where the hub listens.
"""

import os
import sys
from pathlib import Path

c = get_config()  # noqa: F821  (JupyterHub provides it)

c.JupyterHub.bind_url = os.environ.get("TWOPORTS_HUB_URL", "http://127.0.0.1:8000")

# Anyone with the password picks a name. For real accounts, put your own authenticator here.
if len(password := os.environ.get("TWOPORTS_PASSWORD", "")) < 8:
    sys.exit("Set TWOPORTS_PASSWORD to the password that learners will share, of 8 characters or more.")
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = password
c.Authenticator.allow_all = True
c.Authenticator.username_pattern = r"[a-z0-9][a-z0-9._-]{0,31}$"

# A learner gets the app and nothing else: no terminal, files or code. So all can share one system account.
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(Path("homes/{username}").resolve())
c.Spawner.cmd = [sys.executable, "-P", "-m", "tutorials", "serve", "--hub", "--max-visitors=4"]
c.Spawner.http_timeout = 120
c.JupyterHub.active_server_limit = 40

# Stop the server of a learner who has been gone for half an hour. Their progress is in their browser.
c.JupyterHub.services = [
    {"name": "culler", "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=1800"]}
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "services": ["culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
