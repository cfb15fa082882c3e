"""Results as pictures. Importing these modules loads matplotlib."""
