//! The `ripplemaze` command.

/// It asks Linux for huge pages, so a large search takes few page faults.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ripplemaze::cli::main()
}
