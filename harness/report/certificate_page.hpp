// The certificate's page, as a Mustache template over the certificate's JSON.
#pragma once

namespace neuralspec {

inline constexpr const char* kCertificatePage = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>neuralspec: {{implementation.name}} {{implementation.version}}</title>
<style>
:root { color-scheme: light dark; --good: #16693a; --bad: #b3261e; --dim: #62666d; --rule: #d9dce1; }
@media (prefers-color-scheme: dark) {
  :root { --good: #6fd394; --bad: #ff8a80; --dim: #a3a8b0; --rule: #3b3f45; }
}
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin: 0; overflow-wrap: anywhere; }
h2 { margin-top: 2rem; font-size: 1.15rem; }
.result { font-size: 1.25rem; font-weight: 600; margin: .5rem 0 1.5rem; }
.good { color: var(--good); } .bad { color: var(--bad); } .dim, dt, footer { color: var(--dim); }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1.5rem; }
dd { margin: 0; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; }
.text { text-align: left; } td code, td b { white-space: nowrap; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; border: 1px solid var(--rule); padding: .6rem; }
li { overflow-wrap: anywhere; }
footer { margin-top: 2rem; font-size: .85rem; }
</style>
</head>
<body>
<p class="dim">neuralspec conformance certificate</p>
<h1>{{implementation.name}} {{implementation.version}}</h1>
{{#conforms}}<p class="result good">Earned every level asked for, in {{precision}} precision.</p>{{/conforms}}
{{^conforms}}<p class="result bad">Not certified as asked, in {{precision}} precision.</p>{{/conforms}}

<div class="scroll"><table>
<tr><th class="text">Level<th class="text">Verdict<th>Cases<th>Passed<th>Failed<th>Unsupported<th>Crashed<th>Timed out<th>Protocol errors<th>Fewest digits
{{#levels}}
<tr class="{{tone}}"><td class="text"><code>{{level}}</code><td class="text"><b>{{verdict}}</b><td>{{cases}}<td>{{pass}}<td>{{fail}}<td>{{unsupported}}<td>{{crash}}<td>{{timeout}}<td>{{protocol-error}}<td>{{digits}}
{{/levels}}
</table></div>

<h2>What the levels mean</h2>
<dl>
{{#levels}}{{#asked}}<dt><code>{{level}}</code><dd>Earning it shows: {{shows}}<br><span class="dim">Taken on trust: {{on_trust}}</span>
{{/asked}}{{/levels}}
</dl>

<h2>What was run</h2>
<dl>
<dt>Date<dd>{{date}}
<dt>Spec version<dd>{{spec}}, judged by neuralcert {{neuralcert}}
<dt>Suite hash<dd><code>{{suite_hash}}</code>
<dt>Seed<dd>{{seed}}, {{#seed_is_fresh}}drawn for this run{{/seed_is_fresh}}{{^seed_is_fresh}}given by the caller{{/seed_is_fresh}}
<dt>Cases<dd>The committed ones, {{generated}} generated for each op and level, and each fit again on the seed
<dt>Precision<dd>Judged as {{precision}}; the implementation declares {{implementation.precision}}
<dt>Replies<dd>{{#offline}}Read from a file{{/offline}}{{^offline}}From an adapter that the harness started{{/offline}}
</dl>
<p>This page is not signed. To confirm it, run:</p>
<pre>{{rerun}}</pre>

{{#has_faults}}
<h2>What did not pass</h2>
<ul>
{{#diagnosis.causes}}<li>Failures match the mistake <code>{{mistake}}</code>{{#another_constant}} with another constant{{/another_constant}}: {{fix}}.{{/diagnosis.causes}}
{{#stale}}<li>Stale known failure: {{.}}.{{/stale}}
</ul>
<details><summary>The cases</summary><ul>
{{#cases}}<li><code>{{id}}</code>: {{status}}{{#message}}; {{message}}{{/message}}{{#excused}}; known failure: {{excused}}{{/excused}}
{{/cases}}
</ul></details>
{{/has_faults}}

<h2>Clauses</h2>
<p class="dim">A case counts under every clause that it names. Digits are NIST's log relative error;
a dash means that nothing inexact was compared.</p>
<div class="scroll"><table>
<tr><th class="text">Clause<th class="text">Title<th class="text">Level<th>Cases<th>Passed<th>Unsupported<th>Fewest digits
{{#clauses}}
<tr class="{{tone}}"><td class="text"><code>{{id}}</code><td class="text">{{title}}<td class="text">{{level}}<td>{{cases}}<td>{{pass}}<td>{{unsupported}}<td>{{digits}}
{{/clauses}}
</table></div>
<footer>neuralspec is independent of JMP and SAS. Neither has reviewed or endorsed it.</footer>
</body>
</html>
)html";

}  // namespace neuralspec
