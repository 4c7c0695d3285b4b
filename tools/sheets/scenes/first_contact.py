def scenes(language):
    return ()
