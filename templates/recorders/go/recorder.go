// Records the coverage of each top-level test during one "go test -cover" run. The go adapter adds this file to the tested
// package through -overlay, so nothing is written to the project.
//
// The file is compiled with the project's language version, so it uses no recent syntax. It shares the package's scope, so
// each of its identifiers has a prefix.
//
// At each test boundary it writes one JSON line, with the tests that were running and the blocks whose counters changed.

package recorder

import (
	specsourceOS "os"
	specsourceReflect "reflect"
	specsourceStrconv "strconv"
	specsourceSync "sync"
	specsourceTesting "testing"
	specsourceUnsafe "unsafe"
)

// The tables in the main package that "go test" generates.

//go:linkname specsourceTests main.tests
var specsourceTests []specsourceTesting.InternalTest

//go:linkname specsourceFuzzTargets main.fuzzTargets
var specsourceFuzzTargets []specsourceTesting.InternalFuzzTarget

//go:linkname specsourceExamples main.examples
var specsourceExamples []specsourceTesting.InternalExample

// The functions of runtime/coverage return an error in a test binary, so the counters are read directly.
//
//go:linkname specsourceListCounterSections internal/coverage/cfile.getCovCounterList
func specsourceListCounterSections() []struct {
	counters *uint32
	length   uint64
}

type specsourceRecorder struct {
	mutex            specsourceSync.Mutex
	output           *specsourceOS.File
	counters         []uint32
	previousCounters []uint32
	// The test that started last, until it ends or the next one starts.
	currentTest string
	// The tests that have started and not ended. All but currentTest have called t.Parallel.
	openTests map[string]bool
}

// Appends the package, function and block index of each counter that changed since the previous call.
//
//go:norace
func (recorder *specsourceRecorder) appendChangedBlocks(line []byte) []byte {
	// An executed function has its block count, its package index plus 1 and its function index before its counters.
	const headerLength = 3
	counters := recorder.counters
	for start := 0; start+headerLength < len(counters); start++ {
		if counters[start] == 0 {
			continue
		}
		end := start + headerLength + int(counters[start])
		for index := start + headerLength; index < end && index < len(counters); index++ {
			if count := counters[index]; count != recorder.previousCounters[index] {
				recorder.previousCounters[index] = count
				for _, value := range [...]int{int(counters[start+1]) - 1, int(counters[start+2]), index - start - headerLength} {
					line = append(specsourceStrconv.AppendInt(line, int64(value), 10), ' ')
				}
			}
		}
		start = end - 1
	}
	return line
}

// Ends the current segment. If isParallel is set, every open test may have run in it.
func (recorder *specsourceRecorder) writeSegment(isParallel bool) {
	line := []byte(`{"tests":"`)
	if isParallel {
		for name := range recorder.openTests {
			line = append(append(line, name...), ' ')
		}
	} else {
		line = append(line, recorder.currentTest...)
	}
	line = recorder.appendChangedBlocks(append(line, `","blocks":"`...))
	recorder.output.Write(append(line, "\"}\n"...))
	// This writes a separator to the -test.testlogfile, which lists the opened files.
	specsourceOS.Getenv("SPEC_GO_SEGMENT_END")
}

func (recorder *specsourceRecorder) startTest(name string) {
	recorder.mutex.Lock()
	defer recorder.mutex.Unlock()
	recorder.writeSegment(false)
	// This writes the working directory, which TestMain may have changed, to the -test.testlogfile.
	specsourceOS.Chdir(".")
	recorder.currentTest = name
	recorder.openTests[name] = true
}

func (recorder *specsourceRecorder) endTest(name string, isParallel bool) {
	recorder.mutex.Lock()
	defer recorder.mutex.Unlock()
	recorder.writeSegment(isParallel)
	recorder.currentTest = ""
	delete(recorder.openTests, name)
}

func (recorder *specsourceRecorder) wrapTests() {
	for index := range specsourceTests {
		name, runTest := specsourceTests[index].Name, specsourceTests[index].F
		specsourceTests[index].F = func(t *specsourceTesting.T) {
			t.Helper()
			recorder.startTest(name)
			// The first cleanup function runs last, after the parallel subtests and the test's own cleanup functions.
			t.Cleanup(func() {
				isParallel := specsourceReflect.ValueOf(t).Elem().FieldByName("isParallel")
				recorder.endTest(name, isParallel.Kind() != specsourceReflect.Bool || isParallel.Bool())
			})
			runTest(t)
		}
	}
	for index := range specsourceFuzzTargets {
		name, runTarget := specsourceFuzzTargets[index].Name, specsourceFuzzTargets[index].Fn
		specsourceFuzzTargets[index].Fn = func(f *specsourceTesting.F) {
			recorder.startTest(name)
			f.Cleanup(func() { recorder.endTest(name, false) })
			runTarget(f)
		}
	}
	for index := range specsourceExamples {
		name, runExample := specsourceExamples[index].Name, specsourceExamples[index].F
		specsourceExamples[index].F = func() {
			recorder.startTest(name)
			defer recorder.endTest(name, false)
			runExample()
		}
	}
}

func init() {
	const outputVariable = "SPEC_GO_SEGMENTS"
	output, err := specsourceOS.Create(specsourceOS.Getenv(outputVariable))
	// A test may start this binary again, and that process must not record.
	specsourceOS.Unsetenv(outputVariable)
	sections := specsourceListCounterSections()
	if err != nil || len(sections) > 1 {
		return
	}
	recorder := specsourceRecorder{output: output, openTests: map[string]bool{}}
	// There is no section if no instrumented package has a function.
	for _, section := range sections {
		recorder.counters = (*[1 << 28]uint32)(specsourceUnsafe.Pointer(section.counters))[:section.length]
		recorder.previousCounters = make([]uint32, section.length)
	}
	recorder.wrapTests()
}
