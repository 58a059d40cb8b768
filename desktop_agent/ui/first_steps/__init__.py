"""These modules help a newcomer: the sample folder, the first job and the guide."""
