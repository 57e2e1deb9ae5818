matchbook_subfolders()
