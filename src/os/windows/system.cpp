#include "os/system.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>

#include <array>
#include <atomic>
#include <chrono>

#include "core/text.h"
#include "os/terminal.h"
#include "os/windows/win32.h"

namespace ember::os {
namespace {

UINT earlierCodePage = 0;
bool isAloneOnConsole = false;  // No shell has started the program, and its console closes with it.

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));  // NOLINT(performance-no-int-to-ptr)
}

// The console outlives this program, and the shell's next command expects its own code page.
void restoreCodePage() {
    if (earlierCodePage != 0) SetConsoleOutputCP(earlierCodePage);
}

// Windows calls the newest handler first, so this one runs only if Ctrl-C is about to end the process.
BOOL WINAPI restoreCodePageAtCtrlC(DWORD /*event*/) {
    restoreCodePage();
    return FALSE;
}

bool leadsSomewhere(DWORD standardStream) {
    return GetFileType(GetStdHandle(standardStream)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

// This is a console program, so that a shell waits for it and gets its exit status. Its manifest asks for no
// console of its own, which Windows heeds from 11 24H2 on. Earlier ones open one at a double click, and it is
// closed here.
void setUpTerminal() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    std::array<DWORD, 2> processes{};
    isAloneOnConsole = GetConsoleProcessList(processes.data(), processes.size()) == 1;
    if (isAloneOnConsole && __argc == 1) {
        // The streams must not keep the console's handles, whose numbers will be given to other files.
        for (std::FILE* stream : {stdout, stderr}) std::freopen("NUL", "wb", stream);
        FreeConsole();
        SetStdHandle(STD_ERROR_HANDLE, nullptr);
        return;
    }
    // The progress bar needs escape sequences.
    if (DWORD mode = 0; GetConsoleMode(handleOf(stderr), &mode) != 0)
        SetConsoleMode(handleOf(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
    SetConsoleCtrlHandler(restoreCodePageAtCtrlC, TRUE);
}

void exitAtOnce(int status) {
    std::fflush(stdout);
    restoreCodePage();
    std::_Exit(status);
}

void complain(std::string_view line) {
    const bool wouldVanish = isAloneOnConsole && system::isTerminal(stderr);
    if (leadsSomewhere(STD_ERROR_HANDLE) && !wouldVanish) return say(line);
    MessageBoxW(nullptr, widened(printable(line)).c_str(), L"emberlife", MB_ICONERROR);
}

namespace system {
namespace {

std::atomic<bool (*)()> stopListener = nullptr;

// Runs on a thread of its own. Returning FALSE lets Windows end the process.
BOOL WINAPI onConsoleEvent(DWORD event) {
    if (stopListener.load()()) return FALSE;
    // After a closed console, the process ends as soon as this returns, or else some seconds later.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

std::wstring mutexNameFor(std::size_t hashOfName) {
    return widened(fmt::format("Local\\emberlife-{:x}", hashOfName));
}

}  // namespace

std::FILE* createFile(const std::filesystem::path& path) {
    // A second Ctrl-C must be able to delete it while it is open.
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY), "wb");
    switch (GetLastError()) {
        case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
        case ERROR_INVALID_NAME: errno = EINVAL; break;
        case ERROR_DISK_FULL: errno = ENOSPC; break;
        default: errno = EACCES;
    }
    return nullptr;
}

int obstacleToReplacing(const std::filesystem::path& path) {
    // The full path of a name such as con.rle is that of a device.
    std::error_code ignored;
    if (path.filename().native().find_first_of(L"<>:\"|?*") != std::wstring::npos ||
        std::filesystem::absolute(path, ignored).native().starts_with(LR"(\\.\)"))
        return EINVAL;
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_READONLY) == 0 ? 0 : EACCES;
}

bool writeThrough(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void removeFile(const wchar_t* path) {
    DeleteFileW(path);
}

void listenForStop(bool (*mustEnd)()) {
    if (stopListener.exchange(mustEnd) == nullptr) SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

// The lock is a named mutex, which exists for as long as any process has it open.
NameLock::NameLock(const std::filesystem::path& file) {
    std::error_code ignored;
    std::wstring name = std::filesystem::absolute(file, ignored).lexically_normal().wstring();
    CharLowerW(name.data());
    hashOfName_ = std::hash<std::wstring>()(name);
}

NameLock::~NameLock() {
    if (handle_ != 0) CloseHandle(reinterpret_cast<HANDLE>(handle_));  // NOLINT(performance-no-int-to-ptr)
}

bool NameLock::hold() {
    const std::wstring name = mutexNameFor(hashOfName_);
    handle_ = reinterpret_cast<std::intptr_t>(CreateMutexW(nullptr, FALSE, name.c_str()));
    return GetLastError() != ERROR_ALREADY_EXISTS;
}

bool NameLock::isHeldByAnother() const {
    HANDLE mutex = OpenMutexW(SYNCHRONIZE, FALSE, mutexNameFor(hashOfName_).c_str());
    return mutex != nullptr && CloseHandle(mutex) != 0;
}

}  // namespace system
}  // namespace ember::os
