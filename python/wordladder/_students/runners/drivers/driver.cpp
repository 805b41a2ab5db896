// Runs a C++ solution, in the steps that runner.py gives. Only a new process has new globals.
// The solution comes last, so that its macros and names change nothing.

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <vector>

#ifndef _WIN32
#include <sys/resource.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace wordladder {

using Word = std::string;
using Words = std::vector<Word>;

Word call(Word& wordladder_begin, Word& wordladder_end, Words& wordladder_words);

Word json(long long number) { return std::to_string(number); }

Word json(const Word& word) {
    Word text = "\"";
    for (char letter : word) {
        if (letter == '"' || letter == '\\') text += '\\';
        text += letter >= ' ' ? letter : '?';
    }
    return text + '"';
}

template <class Item>
Word json(const std::vector<Item>& items) {
    Word text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + json(item);
    return '[' + text + ']';
}

// These are declared by hand, since their headers would bring names that solutions use: `open`.
#ifdef _WIN32
extern "C" int _dup(int);
int copy_of_input() { return _dup(0); }
#else
extern "C" int fcntl(int, int, ...);
const int f_dupfd = 0;
int copy_of_input() { return fcntl(0, f_dupfd, 0); }
#endif

std::FILE* requests = fdopen(copy_of_input(), "r");

Words read_request() {
    Words fields(1);
    for (int letter; (letter = std::getc(requests)) != '\n';) {
        if (letter == EOF) std::exit(0);
        if (letter == ' ') {
            fields.emplace_back();
        } else {
            fields.back() += static_cast<char>(letter);
        }
    }
    return fields;
}

Word answer(Words request) {
    Words words(request.begin() + 4, request.end());
    return "returned\n" + call(request[2], request[3], words);
}

void write(const char* name, const Word& text) {
    std::FILE* file = std::fopen(name, "wb");
    std::fputs(text.c_str(), file);
    std::fclose(file);
}

// An exception is not caught, so that the stack still shows the line that threw it.
void note_the_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::exception& error) {
        write("../thrown", Word("an exception: ") + error.what());
    } catch (...) {
        write("../thrown", "an exception");
    }
    std::abort();
}

void leave_nothing_behind() {
#ifndef _WIN32
    rlimit no_core_dump = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core_dump);
#endif
#ifdef __linux__
    const int sigkill = 9;  // <csignal> would bring names such as `link`, which solutions use.
    prctl(PR_SET_PDEATHSIG, sigkill);
#endif
}

Words start() {
    leave_nothing_behind();
    std::set_terminate(note_the_exception);
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // What it printed must outlast a crash.
    write("../nothing", "");
    std::freopen("../nothing", "r", stdin);  // For a solution that reads.
    write("../ready", "");
    return read_request();
}

// It is read before the solution's globals are made, since making them is part of the case.
Words request = start();

}  // namespace wordladder

int main() {
    using namespace wordladder;
    for (;; request = read_request()) {
        wordladder::write("../draft", answer(request));
        std::rename("../draft", "../answer");
    }
}

#ifdef WORDLADDER_PRELOAD
#include WORDLADDER_PRELOAD
using namespace std;
#endif

#define main student_main
#include "student.cpp"

wordladder::Word wordladder::call(Word& wordladder_begin, Word& wordladder_end,
                                  Words& wordladder_words) {
    return json(WORDLADDER_CALL(wordladder_begin, wordladder_end, wordladder_words));
}
