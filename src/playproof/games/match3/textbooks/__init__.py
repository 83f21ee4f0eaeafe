"""The textbooks. Only the build and the command line read them; a page is sent one as a pack."""
