record_sources = []
