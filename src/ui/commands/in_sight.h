#pragma once

#include <future>
#include <thread>

#include "ui/ui_state.h"

namespace ember::ui {

// Does some work on another thread, while the window shows its progress. If the user cancels, the thread is left to
// end by itself, so `work` must own all that it uses.
template <class Value>
Result<Value> doInSight(const UiState& state, std::function<Result<Value>()> work,
                        const std::function<Progress()>& progress) {
    std::packaged_task<Result<Value>()> task(std::move(work));
    std::future<Result<Value>> outcome = task.get_future();
    // It is joined unless the user cancels. With MinGW, detaching a thread that is just ending can keep the next
    // one from starting.
    std::thread worker(std::move(task));
    while (outcome.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (state.desktop.mayGoOn(progress())) continue;
        worker.detach();
        return interruption();
    }
    worker.join();
    return outcome.get();
}

}  // namespace ember::ui
