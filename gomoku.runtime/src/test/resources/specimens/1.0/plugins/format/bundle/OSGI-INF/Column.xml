<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.format.Column">
  <implementation class="specimen.format.Column"/>
  <service><provide interface="gomoku.api.format.RecordFormat"/></service>
</scr:component>
