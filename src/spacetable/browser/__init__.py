"""The host for one device: the application in Pyodide, in a browser's workers."""
