% Parameter Estimates of a made-up network
function [lift, drag] = wing(T, t, site)
%{
lift = 0;
  %{
  %}
t = 0;
%}
if isnan(t), t = 4; end
switch site
    case 'A'
        effect = 0.5;
    case "B"
        effect = -0.5;
end
H1 = tanh(0.5.*(1 + 2.*T ... it's continued
    - t./4 + effect))
H2 = exp(-(T - 1).^2 / 2^3^0.5);
disp(H1)
lift = 10 + 3*H1 + 2^-1*H2, drag = 1--2*H2;
end
