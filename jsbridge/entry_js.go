package jsbridge

import (
	"runtime"
	"unsafe"

	"pgmkit/jsbridge/internal/wire"
)

// The host makes a call in three moves: it reserves and fills each part of the request (head, text, blocks), calls,
// and copies out the parts of the reply. A progress listener may make a call inside another.
//
//nolint:unused // the exported functions use them
var (
	requestParts [][]byte
	idleWriter   = new(wire.Writer) // nil during a call
	replyParts   [][]byte           // keeps the reply alive until the host has copied it
	replyIndex   []uint32
	onProgress   func(float64) bool
)

// replyMark starts a finished reply. After a fatal error an exported call returns garbage and throws nothing, so the
// host looks for this.
const replyMark = 0x6d6770 //nolint:unused // call uses it

// Serve keeps the module alive for the host's calls, and never returns. Long calls tell progress what fraction is
// done, and stop if it returns false.
func Serve(progress func(fraction float64) bool) {
	onProgress = progress
	select {}
}

// releaseReply collects a large reply at once. The next call then reuses its pages, where new ones would each cost a fault.
func releaseReply() { //nolint:unused // reserve uses it
	const large = 8 << 20
	bytes, _ := idleWriter.Size()
	replyParts = nil
	if idleWriter.Reset(); bytes > large {
		runtime.GC()
	}
}

//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer { //nolint:unused // the host calls it
	if replyParts != nil && idleWriter != nil {
		releaseReply()
	}
	words := make([]uint64, size/8+1)
	requestParts = append(requestParts, unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), size))
	return unsafe.Pointer(&words[0])
}

// call returns the address of replyMark, the number of parts, and each part's address and size.
//
//go:wasmexport call
func call() unsafe.Pointer { //nolint:unused // the host calls it
	request := wire.Message{Head: requestParts[0], Text: requestParts[1], Blocks: requestParts[2:]}
	requestParts = make([][]byte, 0, 4)
	out := idleWriter
	if idleWriter = nil; out == nil {
		out = new(wire.Writer)
	}
	reply := handle(request, out, onProgress)
	idleWriter = out
	replyParts = append([][]byte{reply.Head, reply.Text}, reply.Blocks...)
	replyIndex = append(replyIndex[:0], replyMark, uint32(len(replyParts)))
	for _, part := range replyParts {
		replyIndex = append(replyIndex, uint32(uintptr(unsafe.Pointer(unsafe.SliceData(part)))), uint32(len(part)))
	}
	return unsafe.Pointer(&replyIndex[0])
}

//go:wasmexport dispose
func dispose(id uint32) { forget(int(id)) } //nolint:unused // the host calls it
