// Loaded into a server, so that the benchmark can ask what it has used. It ends with the benchmark.
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: (maxRSS * 1024) / 1e6 });
});
process.on('disconnect', () => process.exit());
