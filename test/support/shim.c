// Preloaded into a process to give it a slow disk or a wrong date. Files in SHIM_DIR steer it: see shim.ts.

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

static int open_control(const char *name, int flags) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("SHIM_DIR"), name);
  return open(path, flags, 0600);
}

static long number_in(const char *name) {
  char text[32] = "";
  int fd = open_control(name, O_RDONLY);
  if (fd < 0) return 0;
  ssize_t length = read(fd, text, sizeof text - 1);
  close(fd);
  return length > 0 ? atol(text) : 0;
}

int fsync(int fd) {
  char link[64], path[4096] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  const char *hold = readlink(link, path, sizeof path - 1) > 0 && strstr(path, "-wal") ? "hold-log" : "hold-file";
  if (number_in(hold)) close(open_control("holding", O_CREAT | O_WRONLY));
  while (number_in(hold)) usleep(1000);
  long delay = number_in("sync-ms");
  if (delay) usleep(1000 * delay);
  return syscall(SYS_fsync, fd);
}

int fdatasync(int fd) { return fsync(fd); }

int gettimeofday(struct timeval *time, void *zone) {
  int result = syscall(SYS_gettimeofday, time, zone);
  time->tv_sec += number_in("skew-ms") / 1000;
  return result;
}
