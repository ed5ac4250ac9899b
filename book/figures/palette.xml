<defs id="palette">
    <!-- Copied from book/figures/palette.xml by `make chapters`. -->
    <style>
      svg { --paper: #fdfbf7; --ink: #26231f; --soft: #6b655c; --f: #f1ede5; --s: #8c857a; }
      .blue { --f: #e0edf9; --s: #2a69a5; } .amber { --f: #fbefd0; --s: #96640a; }
      .violet { --f: #ede5f8; --s: #7450b0; } .green { --f: #e0f1e2; --s: #2e7645; }
      .red { --f: #fbe3de; --s: #b93e28; }
      @media (prefers-color-scheme: dark) {
        svg { --paper: #191b1f; --ink: #e2dfd8; --soft: #a39f96; --f: #272a30; --s: #858a93; }
        .blue { --f: #1c3048; --s: #7db4e8; } .amber { --f: #3b3018; --s: #e2b658; }
        .violet { --f: #312848; --s: #b79cec; } .green { --f: #1c3526; --s: #7cc793; }
        .red { --f: #44241f; --s: #f08f7b; }
      }
      svg { background: var(--paper); font: 15px system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
      text { fill: var(--ink); text-anchor: middle; dominant-baseline: central; }
      .note { fill: var(--soft); font-size: 13px; }
      text.blue, text.amber, text.violet, text.green, text.red { fill: var(--s); }
      .code { font: 13.5px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
      .bold { font-weight: 600; } .left { text-anchor: start; } .right { text-anchor: end; }
      .box { fill: var(--f); stroke: var(--s); stroke-width: 1.25; rx: 6px; }
      .area { fill: none; stroke: var(--s); stroke-dasharray: 2 4; stroke-linecap: round; rx: 10px; }
      .solid { fill: var(--s); }
      .line, .arrow { fill: none; stroke: var(--s); stroke-width: 1.5; stroke-linejoin: round; }
      .dashed { stroke-dasharray: 5 4; }
      .arrow { marker-end: url(#head); } .arrow.red { marker-end: url(#red-head); }
      .arrow.blue { marker-end: url(#blue-head); } .arrow.amber { marker-end: url(#amber-head); }
      .arrow.violet { marker-end: url(#violet-head); } .arrow.green { marker-end: url(#green-head); }
      marker { overflow: visible; }
    </style>
    <path id="tip" d="M1 0L-5.5 3V-3z"/>
    <marker id="head" orient="auto"><use href="#tip" class="solid"/></marker>
    <marker id="blue-head" orient="auto"><use href="#tip" class="solid blue"/></marker>
    <marker id="amber-head" orient="auto"><use href="#tip" class="solid amber"/></marker>
    <marker id="violet-head" orient="auto"><use href="#tip" class="solid violet"/></marker>
    <marker id="green-head" orient="auto"><use href="#tip" class="solid green"/></marker>
    <marker id="red-head" orient="auto"><use href="#tip" class="solid red"/></marker>
  </defs>
