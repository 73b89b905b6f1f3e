//! The `ripplemaze` command.

/// It asks the system for huge pages, so a large search takes few page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ripplemaze::cli::main()
}
