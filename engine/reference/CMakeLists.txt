matchbook_engine(reference USES catalogue classad)
