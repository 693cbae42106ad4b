// Two lanes, the agent's above the customer's. Without a channel a speaker, the turns say whose lane a sound is in.

function laneHeights({ peaks, agentChannel }, turns, duration, bars) {
  const lanes = { agent: new Array(bars).fill(0), customer: new Array(bars).fill(0) };
  const loudest = (channel, bar) => {
    const from = Math.floor(bar / bars * channel.length);
    return Math.max(...channel.slice(from, Math.max(from + 1, Math.floor((bar + 1) / bars * channel.length))), 0) / 100;
  };
  if (agentChannel !== null && peaks.length > 1) {
    for (let bar = 0; bar < bars; bar++) {
      lanes.agent[bar] = loudest(peaks[agentChannel], bar);
      lanes.customer[bar] = loudest(peaks[1 - agentChannel], bar);
    }
    return lanes;
  }
  for (const { role, start, end } of turns) {
    const last = Math.min(bars - 1, Math.floor(end / duration * bars));
    for (let bar = Math.floor(start / duration * bars); bar <= last; bar++) {
      lanes[role][bar] = peaks.length ? Math.max(...peaks.map((channel) => loudest(channel, bar))) : 0.45;
    }
  }
  return lanes;
}

function drawWaveform(canvas, { lanes, faults, parts, colours, duration }, now) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const at = (seconds) => seconds / duration * width;
  pen.globalAlpha = 0.14;
  for (const { start, end, tone } of faults) {
    pen.fillStyle = colours[tone];
    pen.fillRect(at(start), 0, Math.max(2, at(end - start)), height);
  }
  const played = parts.filter(({ kind }) => ["menu", "announcement", "ringing", "music"].includes(kind));
  ["agent", "customer"].forEach((role, lane) => {
    const step = width / lanes[role].length;
    lanes[role].forEach((level, bar) => {
      const isPlayed = !lane && played.some(({ start, end }) => at(start) <= (bar + 1) * step && bar * step <= at(end));
      pen.fillStyle = colours[isPlayed ? "muted" : role];
      const tall = Math.max(1, level * (height / 2 - 4));
      pen.globalAlpha = bar * step < at(now) ? 1 : 0.6;
      pen.fillRect(bar * step, height * (lane ? 0.75 : 0.25) - tall / 2, step * 0.7, tall);
    });
  });
  pen.globalAlpha = 1;
  pen.fillStyle = colours.text;
  pen.fillRect(at(now), 0, 1.5, height);
}
