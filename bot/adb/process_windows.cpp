#include <windows.h>

#include <array>
#include <memory>
#include <system_error>

#include "bot/adb/process.hpp"

namespace oxo::bot {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

auto last_failure() {
  return fail(std::system_category().message(static_cast<int>(GetLastError())));
}

std::wstring widened(const std::string& utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const auto size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

struct Pipe {
  Handle reader;
  Handle writer;

  bool open() {
    // Such a pipe can only be polled, at the pace of the system's timer, so it must hold much.
    constexpr DWORD capacity = 16 << 20;
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    std::array<HANDLE, 2> ends{};
    if (!CreatePipe(&ends[0], &ends[1], &inheritable, capacity)) return false;
    reader.reset(ends[0]);
    writer.reset(ends[1]);
    return true;
  }

  /// Takes what is there without waiting, and says whether there was anything.
  bool read_into(std::string& text) const {
    DWORD count = 0;
    if (!PeekNamedPipe(reader.get(), nullptr, 0, nullptr, &count, nullptr) || count == 0)
      return false;
    const std::size_t size = text.size();
    text.resize(size + count);
    if (!ReadFile(reader.get(), &text[size], count, &count, nullptr)) count = 0;
    text.resize(size + count);
    return count > 0;
  }
};

// The child inherits these three handles alone, or adb's server would keep our own output open. It
// leads a process group, so that Ctrl-C reaches only us.
Result<Handle> spawn(const std::vector<std::string>& arguments, std::array<HANDLE, 3> standard) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  STARTUPINFOEXW startup{
      .StartupInfo = {.cb = sizeof startup,
                      .dwFlags = STARTF_USESTDHANDLES,
                      .hStdInput = standard[0],
                      .hStdOutput = standard[1],
                      .hStdError = standard[2]},
      .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data())};
  if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size))
    return last_failure();
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      attributes(startup.lpAttributeList, DeleteProcThreadAttributeList);

  std::wstring line = widened(windows_command_line(arguments));
  PROCESS_INFORMATION child{};
  if (!UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                 standard.data(), sizeof standard, nullptr, nullptr) ||
      !CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                      CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                      &startup.StartupInfo, &child)) {
    return last_failure();
  }
  CloseHandle(child.hThread);
  return Handle(child.hProcess);
}

}  // namespace

Result<Output> run_process_while(std::vector<std::string> arguments,
                                 const std::function<bool(const Output&)>& may_go_on) {
  Pipe in;
  Pipe out;
  Pipe err;
  if (!in.open() || !out.open() || !err.open()) return last_failure();
  in.writer.reset();
  const Result<Handle> child =
      spawn(arguments, {in.reader.get(), out.writer.get(), err.writer.get()});
  if (!child) return fail(child.error().message);

  Output output;
  // A daemon that the child started may keep the pipes open, so it is its exit that ends the wait.
  for (bool exited = false; may_go_on(output);) {
    const bool read_out = out.read_into(output.out);
    if (err.read_into(output.err) || read_out) continue;
    if (DWORD status = 0; exited && GetExitCodeProcess(child->get(), &status)) {
      output.status = static_cast<int>(status);
      return output;
    }
    exited = WaitForSingleObject(child->get(), 5) == WAIT_OBJECT_0;
  }
  TerminateProcess(child->get(), 1);
  return output;
}

}  // namespace oxo::bot
