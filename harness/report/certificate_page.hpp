// The body of the certificate's page, as a Mustache template over the certificate's JSON.
#pragma once

namespace neuralspec {

inline constexpr const char* kCertificatePage =
    R"html(<p class="dim">neuralspec conformance certificate</p>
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
)html";

}  // namespace neuralspec
