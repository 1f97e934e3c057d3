"""The Python API: like the command line, a thin layer over the services."""
