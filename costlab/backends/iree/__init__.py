"""IREE as a back end. Importing any file here needs the extra `iree`."""
