"""The routes, a router a module. `pragt.server.app` lists them."""
