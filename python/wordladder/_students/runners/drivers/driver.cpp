// Runs a C++ solution, in the steps that runner.py gives. It answers one case, since only a new
// process has new globals. The solution comes last, so that its macros and names change nothing.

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

Words read_request() {
    Words fields(1);
    for (int letter; (letter = std::getchar()) != '\n';) {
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
    Words words(request.begin() + 3, request.end());
    try {
        return "returned\n" + call(request[1], request[2], words);
    } catch (const std::exception& error) {
        return Word("raised\nit threw an exception: ") + error.what();
    } catch (...) {
        return "raised\nit threw an exception";
    }
}

void write(const char* name, const Word& text) {
    std::FILE* file = std::fopen(name, "wb");
    std::fputs(text.c_str(), file);
    std::fclose(file);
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
    write("ready", "");
    Words request = read_request();
    std::freopen("ready", "r", stdin);  // An empty file, for a solution that reads.
    return request;
}

// It is read before the solution's globals are made, since making them is part of the case.
Words request = start();

}  // namespace wordladder

int main() {
    wordladder::write("draft", wordladder::answer(wordladder::request));
    return std::rename("draft", "answer");
}

#ifdef WORDLADDER_INCLUDE_ALL
#include "judge.hpp"
using namespace std;
#endif

#define main student_main
#include "student.cpp"

wordladder::Word wordladder::call(Word& wordladder_begin, Word& wordladder_end,
                                  Words& wordladder_words) {
    return json(WORDLADDER_CALL(wordladder_begin, wordladder_end, wordladder_words));
}
