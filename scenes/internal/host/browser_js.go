package host

// SystemClipboard returns one that only this page sees.
func SystemClipboard() Clipboard { return PrivateClipboard() }
