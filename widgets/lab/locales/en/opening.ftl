open = Open in the lab
