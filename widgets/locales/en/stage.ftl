copied = Copied.
copy-failed = Copy this:
too-big = That file is larger than { $mb } MB, so it was not opened.
too-long = That text is too long, so it was not used.
unreadable = That could not be read, and nothing has changed.
fault = Sorry, something went wrong on our side. What you had done is safe: try again, or reload the page.
chart-failed = The chart could not be loaded.
not-stored = This browser will not keep your progress. Save it to a file before you leave.
