<!-- Ivy: pale, finely split stems. -->
<bark pattern="furrowed" seed="7" resolution="256" count="16" stretch="8" depth="0.006" color="#7a6d58"
      second_color="#65553f" dark_color="#403426" lichen="0.1"/>
