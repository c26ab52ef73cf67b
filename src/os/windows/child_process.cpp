#include "os/child_process.h"

#include <array>

#include "core/io/temporary_name.h"
#include "core/text.h"
#include "os/windows/win32.h"

namespace ember::os {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

namespace {

namespace fs = std::filesystem;

Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

Handle openShared(const fs::path& path, DWORD access, DWORD disposition, DWORD flags) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return owned(CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags, nullptr));
}

bool writeAll(HANDLE handle, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = std::size_t{1} << 20;
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), mostAtOnce));
        if (WriteFile(handle, bytes.data(), wanted, &count, nullptr) == 0) return false;
    }
    return true;
}

// Only an .exe will do, since a batch file needs a shell. The working folder, which may hold anything, is left out.
std::optional<fs::path> findProgram(const std::string& name) {
    if (fs::path(name).has_root_directory()) return name;
    std::vector<fs::path> folders{pathOfThisProgram().parent_path()};
    const char* path = std::getenv("PATH");
    std::string unquoted = path != nullptr ? path : "";
    std::erase(unquoted, '"');
    for (const std::string_view folder : split(unquoted, ';')) folders.emplace_back(widened(folder));
    for (const fs::path& folder : folders) {
        std::error_code ignored;
        const fs::path program = folder / (name + ".exe");
        if (folder.has_root_directory() && fs::is_regular_file(program, ignored)) return program;
    }
    return std::nullopt;
}

// A Windows program gets one line, which it splits itself. Backslashes are special there only before a quote.
std::wstring commandLineOf(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& argument : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char c : argument) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\').append("\"");
    }
    return widened(line);
}

// `streams` become the child's standard input, output and error. It inherits nothing else, or it could keep the
// input of another child open.
Handle spawn(const fs::path& program, const std::vector<std::string>& command, std::array<HANDLE, 3> streams) {
    for (HANDLE stream : streams) SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    std::vector<std::byte> attributes(bytes);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof(STARTUPINFOEXW),
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                              sizeof(streams), nullptr, nullptr);
    PROCESS_INFORMATION child{};
    std::wstring line = commandLineOf(command);
    // With no console, it shows no window and hears no Ctrl-C.
    const BOOL started = CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                        EXTENDED_STARTUPINFO_PRESENT | DETACHED_PROCESS, nullptr, nullptr,
                                        &start.StartupInfo, &child);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    if (started != 0) CloseHandle(child.hThread);
    return Handle(child.hProcess);
}

// Windows sets limits on a job, which is a group of processes. The job lasts until it is closed and empty.
Handle putInJob(HANDLE process, const JOBOBJECT_BASIC_LIMIT_INFORMATION& limit) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.BasicLimitInformation = limit};
    Handle job(CreateJobObjectW(nullptr, nullptr));
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job.get(), process);
    return job;
}

}  // namespace

// Takes a child's output. With a pipe, the child would block once it had filled that. The file goes when it is
// closed.
class OutputFile {
public:
    HANDLE forWriting() const { return writing_.get(); }

    std::string contents() const {
        LARGE_INTEGER size{};
        GetFileSizeEx(reading_.get(), &size);
        std::string text(static_cast<DWORD>(size.QuadPart), '\0');
        OVERLAPPED fromStart{};
        DWORD count = 0;
        ReadFile(reading_.get(), text.data(), static_cast<DWORD>(text.size()), &count, &fromStart);
        text.resize(count);
        return text;
    }

private:
    fs::path path_ = temporaryName();
    Handle writing_ =
        openShared(path_, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
    // A handle of its own, because reading moves the place at which a handle writes.
    Handle reading_ = openShared(path_, GENERIC_READ, OPEN_EXISTING, 0);
};

struct ChildProcess::Handles {
    Handle process;
    Handle input;
    OutputFile output;
    OutputFile errorOutput;
    fs::path sideInput;
};

ChildProcess::ChildProcess(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command,
                                                          std::string_view sideInput) {
    const std::optional<fs::path> program = findProgram(command.front());
    if (!program) return failure("cannot start {}: it is not installed", command.front());
    std::unique_ptr<ChildProcess> child(new ChildProcess(std::make_unique<Handles>()));
    Handles& handles = *child->handles_;
    bool isReady = true;
    if (!sideInput.empty()) {
        handles.sideInput = temporaryName();
        isReady = writeAll(openShared(handles.sideInput, GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY).get(),
                           sideInput);
    }
    nameSideInput(command, sideInput.empty() ? "NUL" : handles.sideInput.string());

    constexpr DWORD bytesInPipe = 1 << 20;
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    isReady = isReady && CreatePipe(&readEnd, &writeEnd, nullptr, bytesInPipe) != 0;
    const Handle theirs(readEnd);
    handles.input = Handle(writeEnd);
    if (isReady)
        handles.process =
            spawn(*program, command, {readEnd, handles.output.forWriting(), handles.errorOutput.forWriting()});
    if (handles.process) return child;
    return failure("cannot start {}: {}", command.front(),
                   std::system_category().message(static_cast<int>(GetLastError())));
}

ChildProcess::~ChildProcess() {
    finish();
    if (!handles_->sideInput.empty()) DeleteFileW(handles_->sideInput.c_str());
}

void ChildProcess::limitProcessorTime(int seconds) const {
    constexpr LONGLONG ticksPerSecond = 10'000'000;
    JOBOBJECT_BASIC_LIMIT_INFORMATION limit{.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_TIME};
    limit.PerProcessUserTimeLimit.QuadPart = seconds * ticksPerSecond;
    putInJob(handles_->process.get(), limit);
}

bool ChildProcess::write(std::string_view bytes) const {
    return writeAll(handles_->input.get(), bytes);
}

std::string ChildProcess::errorOutput() const {
    return handles_->errorOutput.contents();
}

void ChildProcess::awaitEnd() {
    handles_->input.reset();
    // If this process ends meanwhile, Windows closes the job, and that ends the child.
    const Handle job = putInJob(handles_->process.get(), {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE});
    WaitForSingleObject(handles_->process.get(), INFINITE);
}

void ChildProcess::kill() const {
    TerminateProcess(handles_->process.get(), 1);
}

ChildProcess::Outcome ChildProcess::finish() {
    handles_->input.reset();
    const Handle process = std::move(handles_->process);
    if (!process) return {};
    DWORD status = 0;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    Outcome outcome{static_cast<int>(status), handles_->output.contents(), errorOutput()};
    if (status == ERROR_NOT_ENOUGH_QUOTA) {
        outcome.ending = "it took too long";
    } else if (status != 0) {
        outcome.ending = fmt::format("it ended with status {}", static_cast<int>(status));
    }
    return outcome;
}

}  // namespace ember::os
