// This stands in for the app, which takes far longer to build. It tells the page which release it is.
package main

import "syscall/js"

var release = "release A"

func main() {
	js.Global().Set("running", release)
	select {}
}
